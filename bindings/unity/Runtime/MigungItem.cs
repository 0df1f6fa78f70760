using UnityEngine;

namespace Migung.Unity
{
    /// <summary>Added to each of your objects that is placed, to say what it stands for.</summary>
    [AddComponentMenu("")]
    public sealed class MigungItem : MonoBehaviour
    {
        public const int None = -1;

        [Tooltip("Counted from 0, the topmost.")]
        public int floor;

        [Tooltip("The index of its room on that floor, or -1.")]
        public int room = None;

        [Tooltip("The room beyond a door in a shared wall. Otherwise -1.")]
        public int otherRoom = None;

        [Tooltip("The shape of its room, such as cave, or empty.")]
        public string roomShape = "";

        [Tooltip("A key and its doors share this number. Otherwise -1.")]
        public int lockNumber = None;

        [Tooltip("In a flow, the name that a key and its doors share. Otherwise empty.")]
        public string lockName = "";

        [Tooltip("A small key opens any small lock, and is used up.")]
        public bool smallLock;

        [Tooltip("The id of its room in the floor's flow, or empty.")]
        public string flowId = "";
    }
}
