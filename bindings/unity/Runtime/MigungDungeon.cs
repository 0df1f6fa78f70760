using System.Linq;
using UnityEngine;

namespace Migung.Unity
{
    /// <summary>Builds a dungeon in 3D under its object, and finds paths through it.</summary>
    [AddComponentMenu("migung/Dungeon")]
    [DisallowMultipleComponent]
    [ExecuteAlways]
    public sealed class MigungDungeon : MigungLevel
    {
        public bool drawPartition = true;
        public DungeonLook look = new DungeonLook();

        /// <summary>
        /// The dungeon that is built, in this object's local space, or null. After a scene is
        /// loaded, its data is made again from the recipe and seed that it was built with.
        /// </summary>
        public WorldLayout Layout => CurrentLayout;

        private protected override float TileLength => look.tileLength;
        private protected override float WallHeight => look.wallHeight;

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

        private protected override void Build() =>
            new SceneBuilder(Layout, look, Made).Build(Root.transform);

        private protected override void RestoreWhatWasLost()
        {
            if (SceneBuilder.LacksMeshes(Root.transform))
                new SceneBuilder(Layout, look, Made).RestoreMeshes(Root.transform);
        }

        private System.Numerics.Vector3 ToLocal(Vector3 point) =>
            transform.InverseTransformPoint(point).ToNumerics();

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
        // The pipeline's lit material can be had only in the editor.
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
