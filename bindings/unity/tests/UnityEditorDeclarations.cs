// As UnityDeclarations.cs, for what only the editor's code uses.
#pragma warning disable CS0626, CS0824 // Members are extern so as to have no body.
using UnityEngine;

namespace UnityEngine
{
    public sealed class Font : Object { }
    public sealed class GUILayoutOption { }
    public class GUIContent { public extern GUIContent(string text, string tooltip); }
    public static class GUI { public static extern void FocusControl(string name); }

    public sealed class GUIStyle
    {
        public extern GUIStyle(GUIStyle other);
        public Font font { get; set; }
        public bool wordWrap { get; set; }
    }

    public static class GUILayout
    {
        public static extern bool Button(string text, params GUILayoutOption[] options);
        public static extern GUILayoutOption ExpandWidth(bool expand);
        public static extern GUILayoutOption MinHeight(float minHeight);
    }

    public static class ColorUtility
    {
        public static extern bool TryParseHtmlString(string htmlString, out Color color);
        public static extern string ToHtmlStringRGB(Color color);
    }
}

namespace UnityEditor
{
    public class Editor : ScriptableObject
    {
        public Object target { get; set; }
        public SerializedObject serializedObject { get; }
        public virtual extern void OnInspectorGUI();
        public extern void Repaint();
        protected static extern void DrawPropertiesExcluding(SerializedObject obj, params string[] names);
    }

    public class SerializedObject
    {
        public extern void Update();
        public extern bool ApplyModifiedProperties();
    }

    public static class EditorUtility
    {
        public static extern bool IsPersistent(Object target);
        public static extern void SetDirty(Object target);
    }

    public static class PrefabUtility
    {
        public static extern bool IsPartOfPrefabAsset(Object componentOrGameObject);
        public static extern bool IsPartOfPrefabInstance(Object componentOrGameObject);
        public static extern Object InstantiatePrefab(Object assetComponentOrGameObject, Transform parent);
        public static extern void RecordPrefabInstancePropertyModifications(Object target);
    }

    public static class AssetDatabase
    {
        public static extern T GetBuiltinExtraResource<T>(string path) where T : Object;
    }

    public static class EditorGUI
    {
        public static int indentLevel { get; set; }
        public static extern void BeginChangeCheck();
        public static extern bool EndChangeCheck();
        public static extern void BeginDisabledGroup(bool disabled);
        public static extern void EndDisabledGroup();
    }

    public static class EditorGUILayout
    {
        public static extern Rect BeginHorizontal();
        public static extern void EndHorizontal();
        public static extern Rect BeginVertical();
        public static extern void EndVertical();
        public static extern void Space();
        public static extern void HelpBox(string text, MessageType type);
        public static extern void LabelField(GUIContent label);
        public static extern bool Foldout(bool foldout, string content, bool toggleOnLabelClick);
        public static extern bool Toggle(GUIContent label, bool value);
        public static extern int Popup(int selectedIndex, string[] displayedOptions);
        public static extern int Popup(string label, int selectedIndex, string[] displayedOptions);
        public static extern int Popup(GUIContent label, int selectedIndex, string[] displayedOptions);
        public static extern float Slider(GUIContent label, float value, float leftValue, float rightValue);
        public static extern Color ColorField(GUIContent label, Color value);
        public static extern string TextField(string text);
        public static extern string TextField(string label, string text);
        public static extern string DelayedTextField(GUIContent label, string text);
        public static extern string TextArea(string text, GUIStyle style, params GUILayoutOption[] options);
    }

    public static class EditorGUIUtility
    {
        public static string systemCopyBuffer { get; set; }
        public static extern Object Load(string path);
    }

    public sealed class CustomEditor : System.Attribute
    {
        public extern CustomEditor(System.Type inspectedType);
        public extern CustomEditor(System.Type inspectedType, bool editorForChildClasses);
    }

    public enum MessageType { None, Info, Warning, Error }
    public static class EditorStyles { public static GUIStyle textArea { get; } }
    public static class Undo { public static extern void RecordObject(Object objectToUndo, string name); }
}
