using System;
using System.Collections.Generic;
using UnityEngine;

namespace Migung.Unity
{
    /// <summary>One of your objects, and the name in the recipe that it stands for.</summary>
    [Serializable]
    public sealed class NamedObject
    {
        public string name;
        public GameObject prefab;
    }

    /// <summary>One of your materials, and the terrain in the recipe that it stands for.</summary>
    [Serializable]
    public sealed class NamedMaterial
    {
        public string name;
        public Material material;
    }

    /// <summary>What a dungeon is built from. An object that is left empty is not placed.</summary>
    [Serializable]
    public sealed class DungeonLook
    {
        public float tileLength = 2;
        public float wallHeight = 3;

        [Tooltip("Ceilings for a view from inside, in place of wall tops for a view from above.")]
        public bool ceilings;
        public bool colliders = true;

        [Tooltip("Also for stairs.")]
        public Material floorMaterial;
        public Material wallMaterial;
        public Material ceilingMaterial;
        public Material waterMaterial;

        [Tooltip("By the name of a terrain in the recipe. Any other looks like floor or water.")]
        public List<NamedMaterial> terrainMaterials = new List<NamedMaterial>();

        [Tooltip("One tile wide along X. It is stretched to fill a wider doorway.")]
        public GameObject door;
        public GameObject arch;
        public GameObject lockedDoor;

        [Tooltip("Make it look like your walls, a tile deep. If empty, Door stands there.")]
        public GameObject secretDoor;

        [Tooltip("It is passed along its -Z, into its room. If empty, Door stands there.")]
        public GameObject oneWayDoor;

        [Tooltip("If empty, Locked Door stands there.")]
        public GameObject smallLockedDoor;

        [Tooltip("If empty, the marker called key stands there.")]
        public GameObject smallKey;

        [Tooltip("By the name of a prefab in the recipe, with the top of its drawing towards +Z.")]
        public List<NamedObject> rooms = new List<NamedObject>();

        [Tooltip("By kind: start, exit, key, or one of the recipe's.")]
        public List<NamedObject> markers = new List<NamedObject>();

        internal Material MaterialFor(Surface surface, TerrainKind terrain)
        {
            Material own = terrainMaterials.Find(entry => entry.name == terrain.Name)?.material;
            if (terrain.Index != 0 && own != null)
                return own;
            switch (surface)
            {
                case Surface.Floor:
                case Surface.Stairs:
                    return floorMaterial;
                case Surface.Ceiling:
                    return ceilingMaterial;
                case Surface.Water:
                    return waterMaterial;
                default:
                    return wallMaterial;
            }
        }

        internal GameObject ObjectFor(DoorKind kind, bool hasSmallLock)
        {
            DoorTraits traits = kind.GetTraits();
            if (traits.IsHidden && secretDoor != null)
                return secretDoor;
            if (traits.IsOneWay && oneWayDoor != null)
                return oneWayDoor;
            if (hasSmallLock && smallLockedDoor != null)
                return smallLockedDoor;
            if (traits.IsLocked)
                return lockedDoor;
            return traits.HasLeaf ? door : arch;
        }

        internal GameObject ObjectFor(Room room) =>
            rooms.Find(entry => entry.name == room.Prefab)?.prefab;

        internal GameObject ObjectFor(Marker marker, bool isSmallKey) => isSmallKey && smallKey != null
            ? smallKey
            : markers.Find(entry => entry.name == marker.Kind)?.prefab;
    }
}
