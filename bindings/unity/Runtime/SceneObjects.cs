using UnityEngine;

namespace Migung.Unity
{
    /// <summary>The objects that are the same in 2D and in 3D.</summary>
    internal static class SceneObjects
    {
        public static GameObject AddChild(Transform parent, string name)
        {
            var child = new GameObject(name) { layer = parent.gameObject.layer };
            child.transform.SetParent(parent, false);
            return child;
        }

        public static Transform AddFloor(Transform root, Floor floor) =>
            AddChild(root, NameOf(floor)).transform;

        /// <summary>Null if it has been deleted or renamed.</summary>
        public static Transform FindFloor(Transform root, Floor floor) => root.Find(NameOf(floor));

        public static bool IsSmall(Floor floor, int? number) => LockOf(floor, number)?.IsSmall ?? false;

        /// <summary>
        /// Returns a holder to pose, so that the object keeps its own offset, turn and scale; or null
        /// if there is no object to place.
        /// </summary>
        public static Transform PlaceObject(Transform group, GameObject prefab,
            Floor floor, int? room, int? @lock = null, int? otherRoom = null)
        {
            if (prefab == null)
                return null;

            Transform holder = AddChild(group, prefab.name).transform;
            MigungItem item = EditMode.Instantiate(prefab, holder).AddComponent<MigungItem>();
            item.floor = floor.Index;
            item.room = room ?? MigungItem.None;
            item.otherRoom = otherRoom ?? MigungItem.None;
            item.roomShape = room == null ? "" : floor.Rooms[room.Value].Shape;
            item.lockNumber = @lock ?? MigungItem.None;
            item.lockName = LockOf(floor, @lock)?.Name ?? "";
            item.smallLock = IsSmall(floor, @lock);
            item.flowId = (room == null ? null : floor.Rooms[room.Value].Flow) ?? "";
            return holder;
        }

        private static string NameOf(Floor floor) => $"Floor {floor.Index + 1}";

        private static FlowLock LockOf(Floor floor, int? number) =>
            number < floor.Locks.Count ? floor.Locks[number.Value] : null;
    }
}
