using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;
#if UNITY_EDITOR
using UnityEditor;
#endif

namespace Migung.Unity
{
    /// <summary>What must be done otherwise while a scene is edited than while it is played.</summary>
    internal static class EditMode
    {
        /// <summary>In edit mode, the copy stays linked to its prefab.</summary>
        public static GameObject Instantiate(GameObject original, Transform parent)
        {
#if UNITY_EDITOR
            bool isPrefab = PrefabUtility.IsPartOfPrefabAsset(original) && original.transform.parent == null;
            if (isPrefab && !Application.IsPlaying(parent))
                return (GameObject)PrefabUtility.InstantiatePrefab(original, parent);
#endif
            return Object.Instantiate(original, parent, false);
        }

        /// <summary>Unity refuses to destroy a part of a prefab's instance, so that is hidden.</summary>
        public static void Remove(GameObject child)
        {
#if UNITY_EDITOR
            if (PrefabUtility.IsPartOfPrefabInstance(child))
            {
                child.SetActive(false);
                RecordChange(child);
                return;
            }
#endif
            Object.DestroyImmediate(child);
        }

        /// <summary>Sees to it that a script's change is saved, also in a prefab's instance.</summary>
        public static void RecordChange(Object changed)
        {
#if UNITY_EDITOR
            if (Application.IsPlaying(changed))
                return;
            EditorUtility.SetDirty(changed);
            PrefabUtility.RecordPrefabInstancePropertyModifications(changed);
#endif
        }

        /// <summary>Calls the Runtime Only listeners too, which is what the inspector adds.</summary>
        public static void InvokeAll(UnityEvent raised)
        {
            List<int> skipped = Enumerable.Range(0, raised.GetPersistentEventCount())
                .Where(i => raised.GetPersistentListenerState(i) == UnityEventCallState.RuntimeOnly)
                .ToList();
            skipped.ForEach(i => raised.SetPersistentListenerState(i, UnityEventCallState.EditorAndRuntime));
            try
            {
                raised.Invoke();
            }
            finally
            {
                skipped.ForEach(i => raised.SetPersistentListenerState(i, UnityEventCallState.RuntimeOnly));
            }
        }
    }
}
