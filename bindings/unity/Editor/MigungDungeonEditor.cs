using System;
using UnityEditor;
using UnityEngine;

namespace Migung.Unity
{
    /// <summary>Adds buttons to the inspector, and shows why a recipe was refused.</summary>
    [CustomEditor(typeof(MigungLevel), true)]
    internal sealed class MigungDungeonEditor : Editor
    {
        [NonSerialized] private string refusal;

        public override void OnInspectorGUI()
        {
            var level = (MigungLevel)target;
            DrawSettings(level);
            if (refusal != null)
                EditorGUILayout.HelpBox(refusal, MessageType.Error);

            // An asset on disk can have no children added.
            if (EditorUtility.IsPersistent(target))
                return;
            if (GUILayout.Button("Generate"))
                Run(level.Generate);
            if (GUILayout.Button("Clear"))
                Run(level.Clear);
        }

        private void DrawSettings(MigungLevel level)
        {
            serializedObject.Update();
            if (level.recipe != null)
                DrawPropertiesExcluding(serializedObject, "m_Script", nameof(level.recipeCode));
            else
                DrawPropertiesExcluding(serializedObject, "m_Script");
            if (serializedObject.ApplyModifiedProperties() && level is MigungTilemap tilemap)
                tilemap.ShowFloor(tilemap.ShownFloor);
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
            Repaint();
        }
    }
}
