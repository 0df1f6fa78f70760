using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Migung.Unity
{
    /// <summary>Draws the sections of a recipe's draft, and saves each change with undo.</summary>
    [CustomEditor(typeof(MigungRecipe))]
    internal sealed class MigungRecipeEditor : Editor
    {
        private const string NoPreset = "(none)";

        [NonSerialized] private readonly HashSet<string> openSections = new HashSet<string>();
        [NonSerialized] private int newFamily;
        [NonSerialized] private string newName = "";
        [NonSerialized] private string code = "";
        [NonSerialized] private string refusal;

        private MigungRecipe Asset => (MigungRecipe)target;

        public override void OnInspectorGUI()
        {
            RecipeDraft draft = Asset.Draft;
            DrawPreset(draft);
            foreach (RecipeSection section in draft.Sections)
                DrawSection(draft, section);
            EditorGUILayout.Space();
            DrawAdding(draft);
            DrawCode(draft);

            // Last, so that a message which comes and goes does not move what is being typed in.
            if (refusal != null)
                EditorGUILayout.HelpBox(refusal, MessageType.Error);
            if (draft.Problem != null)
                EditorGUILayout.HelpBox(draft.Problem, MessageType.Error);
            foreach (RecipeWarning warning in draft.Warnings)
                EditorGUILayout.HelpBox(warning.Message, MessageType.Warning);
        }

        private void DrawPreset(RecipeDraft draft)
        {
            string[] names = Preset.All.Select(preset => preset.Name).Prepend(NoPreset).ToArray();
            int shown = draft.Preset.Length == 0 ? 0 : Array.IndexOf(names, draft.Preset);
            int chosen = EditorGUILayout.Popup("Preset", shown, names);
            if (shown > 0)
                EditorGUILayout.HelpBox(Preset.All[shown - 1].Help, MessageType.None);
            if (chosen != shown)
                Change(() => draft.WithPreset(chosen == 0 ? "" : names[chosen]));
        }

        private void DrawSection(RecipeDraft draft, RecipeSection section)
        {
            string label = section.Fields.Any(field => field.IsSet) ? section.Title + " *" : section.Title;
            if (!EditorGUILayout.Foldout(openSections.Contains(section.Title), label, true))
            {
                openSections.Remove(section.Title);
                return;
            }
            openSections.Add(section.Title);

            EditorGUI.indentLevel++;
            foreach (RecipeField field in section.Fields)
                DrawField(draft, field);
            if (section.MoreFields.Count > 0)
                DrawMoreFields(draft, section);
            if (section.IsRemovable && GUILayout.Button("Remove " + section.Title))
                ChangeAndLetGo(() => draft.Without(section.Title));
            EditorGUI.indentLevel--;
        }

        private void DrawField(RecipeDraft draft, RecipeField field)
        {
            EditorGUILayout.BeginHorizontal();
            EditorGUI.BeginChangeCheck();
            string value = RecipeControls.Draw(field);
            if (EditorGUI.EndChangeCheck())
                Change(() => draft.With(field.Key, value));

            EditorGUI.BeginDisabledGroup(!field.IsSet);
            if (GUILayout.Button("Revert", GUILayout.ExpandWidth(false)))
                ChangeAndLetGo(() => draft.Without(field.Key));
            EditorGUI.EndDisabledGroup();
            EditorGUILayout.EndHorizontal();

            if (field.Problem != null)
                EditorGUILayout.HelpBox(field.Problem, MessageType.Error);
        }

        private void DrawMoreFields(RecipeDraft draft, RecipeSection section)
        {
            // A slash opens a submenu.
            string[] keys = section.MoreFields.Select(more => more.Label.Replace('.', '/')).ToArray();
            int chosen = EditorGUILayout.Popup("Add a key", -1, keys);
            if (chosen < 0)
                return;
            RecipeField field = section.MoreFields[chosen];
            Change(() => draft.With(field.Key, field.Value));
        }

        private void DrawAdding(RecipeDraft draft)
        {
            string[] families = RecipeDraft.Families.ToArray();
            EditorGUILayout.BeginHorizontal();
            newFamily = EditorGUILayout.Popup(newFamily, families);
            newName = EditorGUILayout.TextField(newName);
            if (GUILayout.Button("Add", GUILayout.ExpandWidth(false)))
                ChangeAndLetGo(() => draft.Add(families[newFamily], newName));
            EditorGUILayout.EndHorizontal();
        }

        private void DrawCode(RecipeDraft draft)
        {
            EditorGUILayout.BeginHorizontal();
            code = EditorGUILayout.TextField("Recipe Code", code);
            EditorGUI.BeginDisabledGroup(code.Trim().Length == 0);
            if (GUILayout.Button("Import", GUILayout.ExpandWidth(false)))
                ChangeAndLetGo(() => RecipeDraft.FromCode(code));
            EditorGUI.EndDisabledGroup();
            EditorGUILayout.EndHorizontal();

            EditorGUI.BeginDisabledGroup(draft.Problem != null);
            if (GUILayout.Button("Copy This Recipe's Code"))
                EditorGUIUtility.systemCopyBuffer = Asset.ToCode();
            EditorGUI.EndDisabledGroup();
        }

        // A text field that has the focus would go on showing its old text.
        private void ChangeAndLetGo(Func<RecipeDraft> change)
        {
            GUI.FocusControl(null);
            Change(change);
        }

        private void Change(Func<RecipeDraft> change)
        {
            try
            {
                RecipeDraft next = change();
                Undo.RecordObject(Asset, "Change Recipe");
                Asset.Draft = next;
                EditorUtility.SetDirty(Asset);
                refusal = null;
            }
            catch (MigungException exception)
            {
                refusal = exception.Message;
            }
        }
    }
}
