using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;

namespace Migung.Unity
{
    /// <summary>Builds a dungeon under its object, and finds paths through it.</summary>
    [AddComponentMenu("migung/Dungeon")]
    [DisallowMultipleComponent]
    public sealed class MigungDungeon : MonoBehaviour
    {
        [Tooltip("Such as preset=crypt&floors.count=3. `migung code my.yaml` prints a file's.")]
        [TextArea(2, 8)]
        public string recipeCode = "preset=crypt";

        [Tooltip("From 0 to 18446744073709551615.")]
        public string seed = "7";

        [Tooltip("Writes a new seed above before each dungeon.")]
        public bool randomSeed;
        public bool generateOnStart = true;
        public bool drawPartition = true;
        public DungeonLook look = new DungeonLook();
        public UnityEvent generated = new UnityEvent();

        [SerializeField, HideInInspector] private GameObject root;
        [SerializeField, HideInInspector] private DungeonSource source;

        [NonSerialized] private List<Mesh> meshes = new List<Mesh>();
        [NonSerialized] private WorldLayout layout;
        [NonSerialized] private Traveller traveller;
        [NonSerialized] private PathSearch search;

        /// <summary>
        /// The dungeon that is built, in this object's local space, or null. After a scene is
        /// loaded, its data is made again from the recipe and seed that it was built with.
        /// </summary>
        public WorldLayout Layout => layout ?? (root != null ? layout = source.CreateLayout() : null);

        /// <summary>Its tiles, rooms, doors and markers, or null.</summary>
        public Dungeon Dungeon => Layout?.Dungeon;

        /// <summary>The rules of movement for paths.</summary>
        public PathSearch Search => search ?? (search = new PathSearch());

        /// <summary>Holds the keys and secrets for paths: none in each new dungeon.</summary>
        public Traveller Traveller => traveller ?? (traveller = new Traveller(BuiltLayout.Dungeon));

        private WorldLayout BuiltLayout =>
            Layout ?? throw new InvalidOperationException("There is no dungeon yet; call Generate.");

        /// <summary>Replaces the dungeon. If the recipe is refused, the old one stays.</summary>
        /// <exception cref="MigungException">A setting is wrong, or the recipe does not fit.</exception>
        public void Generate()
        {
            if (randomSeed)
                seed = NewSeed().ToString(CultureInfo.InvariantCulture);
            var next = new DungeonSource
            {
                recipeCode = recipeCode.Trim(),
                seed = seed.Trim(),
                tileLength = look.tileLength,
                wallHeight = look.wallHeight,
            };
            WorldLayout nextLayout = next.CreateLayout();
            foreach (RecipeWarning warning in next.GetWarnings())
                Debug.LogWarning(warning.Message, this);

            Clear();
            source = next;
            layout = nextLayout;
            var builder = new SceneBuilder(layout, look);
            meshes = builder.Meshes;
            root = builder.Build(transform);
            root.SetActive(true);
            generated.Invoke();
        }

        /// <summary>Removes the dungeon and every object that was placed in it.</summary>
        public void Clear()
        {
            if (root != null && Application.IsPlaying(gameObject))
            {
                // Destroy waits for the frame's end, and the old colliders must not.
                root.SetActive(false);
                Destroy(root);
            }
            else if (root != null)
            {
                DestroyImmediate(root);
            }
            root = null;
            Release();
        }

        /// <summary>
        /// The middle of each tile on the way between two points of the world, by the stairs and
        /// through no door whose key or secret the traveller lacks. It is empty if there is no way.
        /// </summary>
        public Vector3[] FindPath(Vector3 from, Vector3 to) =>
            BuiltLayout.FindPath(Traveller, Search, ToLocal(from), ToLocal(to))
                .Select(point => transform.TransformPoint(point.ToUnity()))
                .ToArray();

        /// <summary>The middle of a tile, on the ground, in the world.</summary>
        public Vector3 CenterOf(Place place) =>
            transform.TransformPoint(BuiltLayout.CenterOf(place).ToUnity());

        /// <summary>The tile that holds a point of the world; false beside the map.</summary>
        public bool TryGetPlace(Vector3 point, out Place place) =>
            BuiltLayout.TryGetPlace(ToLocal(point), out place);

        private static ulong NewSeed() => BitConverter.ToUInt64(Guid.NewGuid().ToByteArray(), 8);

        private System.Numerics.Vector3 ToLocal(Vector3 point) =>
            transform.InverseTransformPoint(point).ToNumerics();

        private void Release()
        {
            // In the editor a duplicate may share the meshes, and Unity unloads unused ones itself.
            if (Application.IsPlaying(gameObject))
                meshes.ForEach(Destroy);
            meshes.Clear();
            traveller?.Dispose();
            traveller = null;
            layout?.Dungeon.Dispose();
            layout = null;
        }

        private void Start()
        {
            if (generateOnStart)
                Generate();
        }

        private void OnDestroy()
        {
            Release();
            search?.Dispose();
        }

        private void OnDrawGizmos()
        {
            if (!drawPartition || Layout == null)
                return;
            Gizmos.matrix = transform.localToWorldMatrix;
            Gizmos.color = Color.cyan;
            foreach (Floor floor in Dungeon.Floors)
            {
                foreach (var line in Layout.GetPartitionLines(floor.Index))
                    Gizmos.DrawLine(line.From.ToUnity(), line.To.ToUnity());
            }
        }

#if UNITY_EDITOR
        // A renderer with no material is magenta, so a new component starts with the default one.
        private void Reset()
        {
            var pipeline = UnityEngine.Rendering.GraphicsSettings.currentRenderPipeline;
            Material plain = pipeline != null
                ? pipeline.defaultMaterial
                : UnityEditor.AssetDatabase.GetBuiltinExtraResource<Material>("Default-Material.mat");
            look.floorMaterial = look.wallMaterial = look.ceilingMaterial = look.waterMaterial = plain;
        }
#endif
    }
}
