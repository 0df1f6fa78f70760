using System.Globalization;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Migung.Unity
{
    /// <summary>The control for each type of key.</summary>
    internal static class RecipeControls
    {
        private const int OneInThousandths = 1000;

        private static GUIStyle drawingStyle;

        // A drawing needs letters of one width, and its rows unbroken.
        private static GUIStyle DrawingStyle => drawingStyle ?? (drawingStyle = new GUIStyle(EditorStyles.textArea)
        {
            font = EditorGUIUtility.Load("Fonts/RobotoMono/RobotoMono-Regular.ttf") as Font,
            wordWrap = false,
        });

        /// <summary>Returns the control's value, as a recipe spells it.</summary>
        public static string Draw(RecipeField field)
        {
            var label = new GUIContent(field.Label, field.Option.Help);
            if (field.IsMultiline)
                return DrawLines(label, field.Value);

            RecipeOption option = field.Option;
            switch (option.Type)
            {
                case OptionType.Boolean when bool.TryParse(field.Value, out bool isOn):
                    return EditorGUILayout.Toggle(label, isOn) ? "true" : "false";
                case OptionType.Choice when option.Choices.Contains(field.Value):
                    int shown = option.Choices.ToList().IndexOf(field.Value);
                    return option.Choices[EditorGUILayout.Popup(label, shown, option.Choices.ToArray())];
                case OptionType.Fraction when IsShare(field, out float share):
                    return EditorGUILayout.Slider(label, share, 0, 1).ToString("0.###", CultureInfo.InvariantCulture);
                case OptionType.Color when ColorUtility.TryParseHtmlString(field.Value, out Color color):
                    return "#" + ColorUtility.ToHtmlStringRGB(EditorGUILayout.ColorField(label, color));
                default:
                    return EditorGUILayout.DelayedTextField(label, field.Value);
            }
        }

        private static bool IsShare(RecipeField field, out float share) =>
            float.TryParse(field.Value, NumberStyles.Float, CultureInfo.InvariantCulture, out share)
            && field.Option.Min == 0 && field.Option.Max == OneInThousandths;

        private static string DrawLines(GUIContent label, string text)
        {
            EditorGUILayout.BeginVertical();
            EditorGUILayout.LabelField(label);
            string typed = EditorGUILayout.TextArea(text, DrawingStyle, GUILayout.MinHeight(60));
            EditorGUILayout.EndVertical();
            return typed;
        }
    }
}
