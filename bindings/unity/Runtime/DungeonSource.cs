using System;
using System.Collections.Generic;

namespace Migung.Unity
{
    /// <summary>All that decides a layout. It is saved with the scene, as native memory is not.</summary>
    [Serializable]
    internal struct DungeonSource
    {
        public string recipeCode;
        public string seed;
        public float tileLength;
        public float wallHeight;

        public WorldLayout CreateLayout()
        {
            using (Recipe recipe = Recipe.FromCode(recipeCode))
            {
                Dungeon dungeon = recipe.Generate(Seeds.Parse(seed));
                return new WorldLayout(dungeon, WorldAxes.Unity, tileLength, wallHeight);
            }
        }

        public IReadOnlyList<RecipeWarning> GetWarnings()
        {
            using (Recipe recipe = Recipe.FromCode(recipeCode))
                return recipe.GetWarnings();
        }
    }
}
