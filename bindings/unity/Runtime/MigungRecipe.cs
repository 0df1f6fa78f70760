using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Migung.Unity
{
    /// <summary>A recipe as an asset: a preset, and the keys that are set over it.</summary>
    [CreateAssetMenu(menuName = "migung/Recipe", fileName = "Recipe")]
    public sealed class MigungRecipe : ScriptableObject, ISerializationCallbackReceiver
    {
        [SerializeField] private string preset = "crypt";
        [SerializeField] private List<Setting> settings = new List<Setting>();

        [NonSerialized] private RecipeDraft draft;

        public RecipeDraft Draft
        {
            get => draft ?? (draft = new RecipeDraft(preset, settings.Select(
                setting => new KeyValuePair<string, string>(setting.key, setting.value))));
            set
            {
                preset = value.Preset;
                settings = value.Settings
                    .Select(setting => new Setting { key = setting.Key, value = setting.Value })
                    .ToList();
                draft = value;
            }
        }

        /// <summary>The recipe on one line, as the command's --code takes it.</summary>
        /// <exception cref="MigungException">The preset or a value is wrong.</exception>
        public string ToCode()
        {
            using (Recipe recipe = Draft.CreateRecipe())
                return recipe.ToCode();
        }

        void ISerializationCallbackReceiver.OnBeforeSerialize()
        {
        }

        // Undo changes the fields behind the draft's back.
        void ISerializationCallbackReceiver.OnAfterDeserialize() => draft = null;

        [Serializable]
        private struct Setting
        {
            public string key;
            public string value;
        }
    }
}
