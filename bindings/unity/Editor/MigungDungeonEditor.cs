using System;
using UnityEditor;
using UnityEngine;

namespace Migung.Unity
{
    /// <summary>Adds buttons to the inspector, and shows why a recipe was refused.</summary>
    [CustomEditor(typeof(MigungDungeon))]
    internal sealed class MigungDungeonEditor : Editor
    {
        [NonSerialized] private string refusal;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            if (refusal != null)
                EditorGUILayout.HelpBox(refusal, MessageType.Error);

            // An asset on disk can have no children added.
            if (EditorUtility.IsPersistent(target))
                return;
            var dungeon = (MigungDungeon)target;
            if (GUILayout.Button("Generate"))
                Run(dungeon.Generate);
            if (GUILayout.Button("Clear"))
                Run(dungeon.Clear);
        }

        private void Run(Action change)
        {
            try
            {
                change();
                refusal = null;
            }
            catch (MigungException exception)
            {
                refusal = exception.Message;
            }
            EditorUtility.SetDirty(target);
            PrefabUtility.RecordPrefabInstancePropertyModifications(target);
            Repaint();
        }
    }
}
