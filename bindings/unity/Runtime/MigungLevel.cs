using System;
using System.Collections.Generic;
using System.Globalization;
using UnityEngine;
using UnityEngine.Events;

namespace Migung.Unity
{
    /// <summary>What both components share: the recipe, the seed, and the life of a dungeon.</summary>
    public abstract class MigungLevel : MonoBehaviour
    {
        [Tooltip("Assets > Create > migung > Recipe makes one. It takes the place of Recipe Code.")]
        public MigungRecipe recipe;

        [Tooltip("Such as preset=crypt&floors.count=3. `migung code my.yaml` prints a file's.")]
        [TextArea(2, 8)]
        public string recipeCode = "preset=crypt";

        [Tooltip("From 0 to 18446744073709551615.")]
        public string seed = "7";

        [Tooltip("Writes a new seed above before each dungeon.")]
        public bool randomSeed;
        public bool generateOnStart = true;

        [Tooltip("The Generate button also calls those listeners below that are Runtime Only.")]
        public bool notifyInEditMode = true;
        public UnityEvent generated = new UnityEvent();

        [SerializeField, HideInInspector] private GameObject root;
        [SerializeField, HideInInspector] private DungeonSource source;

        [NonSerialized] private WorldLayout layout;
        [NonSerialized] private Traveller traveller;
        [NonSerialized] private PathSearch search;

        /// <summary>Its tiles, rooms, doors and markers, or null.</summary>
        public Dungeon Dungeon => CurrentLayout?.Dungeon;

        /// <summary>The rules of movement for paths.</summary>
        public PathSearch Search => search ?? (search = new PathSearch());

        /// <summary>Holds the keys and secrets for paths: none in each new dungeon.</summary>
        public Traveller Traveller => traveller ?? (traveller = new Traveller(BuiltLayout.Dungeon));

        /// <summary>The meshes, sprites and tiles that were made, which outlive their objects.</summary>
        private protected List<UnityEngine.Object> Made { get; } = new List<UnityEngine.Object>();

        private protected GameObject Root => root;

        private protected WorldLayout CurrentLayout =>
            layout ?? (root != null ? layout = source.CreateLayout() : null);

        private protected WorldLayout BuiltLayout => CurrentLayout
            ?? throw new InvalidOperationException("There is no dungeon yet; call Generate.");

        private protected abstract float TileLength { get; }
        private protected abstract float WallHeight { get; }

        /// <summary>Replaces the dungeon. If the recipe is refused, the old one stays.</summary>
        /// <exception cref="MigungException">A setting is wrong, or the recipe does not fit.</exception>
        public void Generate()
        {
            if (randomSeed)
                seed = NewSeed().ToString(CultureInfo.InvariantCulture);
            var next = new DungeonSource
            {
                recipeCode = recipe != null ? recipe.ToCode() : recipeCode.Trim(),
                seed = seed.Trim(),
                tileLength = TileLength,
                wallHeight = WallHeight,
            };
            WorldLayout nextLayout = next.CreateLayout();
            foreach (RecipeWarning warning in next.GetWarnings())
                Debug.LogWarning(warning.Message, this);

            Clear();
            source = next;
            layout = nextLayout;

            // It is inactive at first, so that no script wakes before all is in its place.
            root = SceneObjects.AddChild(transform, "Dungeon");
            root.SetActive(false);
            Build();
            root.SetActive(true);
            EditMode.RecordChange(this);
            if (notifyInEditMode && !Application.isPlaying)
                EditMode.InvokeAll(generated);
            else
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
                EditMode.Remove(root);
            }
            root = null;
            Release();
            EditMode.RecordChange(this);
        }

        /// <summary>Fills the empty root.</summary>
        private protected abstract void Build();

        /// <summary>A prefab keeps nothing that is not an asset, so that is made again.</summary>
        private protected abstract void RestoreWhatWasLost();

        private protected void OnEnable()
        {
            if (root != null)
                RestoreWhatWasLost();
        }

        private protected void Start()
        {
            if (generateOnStart && Application.IsPlaying(gameObject))
                Generate();
        }

        private protected void OnDestroy()
        {
            Release();
            search?.Dispose();
            search = null;
        }

        private static ulong NewSeed() => BitConverter.ToUInt64(Guid.NewGuid().ToByteArray(), 8);

        private void Release()
        {
            // In the editor a duplicate may share them, and Unity unloads unused ones itself.
            if (Application.IsPlaying(gameObject))
                Made.ForEach(Destroy);
            Made.Clear();
            traveller?.Dispose();
            traveller = null;
            layout?.Dungeon.Dispose();
            layout = null;
        }
    }
}
