// This is not Unity, and none of it runs. It declares the few members that the package uses, so that
// a compiler can find slips in the package's own code. It proves nothing about Unity's behaviour.
#pragma warning disable CS0626, CS0824 // Members are extern so as to have no body.
using System;

namespace UnityEngine
{
    public class Object
    {
        public string name { get; set; }
        public static extern T Instantiate<T>(T original, Transform parent, bool worldPositionStays)
            where T : Object;
        public static extern void Destroy(Object obj);
        public static extern void DestroyImmediate(Object obj);
    }

    public sealed class GameObject : Object
    {
        public extern GameObject(string name);
        public int layer { get; set; }
        public Transform transform { get; }
        public extern T AddComponent<T>() where T : Component;
        public extern void SetActive(bool value);
    }

    public class Component : Object
    {
        public GameObject gameObject { get; }
        public Transform transform { get; }
        public extern T GetComponent<T>();
        public extern bool TryGetComponent<T>(out T component);
    }

    public class Transform : Component, System.Collections.IEnumerable
    {
        public Transform parent { get; set; }
        public extern Transform Find(string n);
        public extern System.Collections.IEnumerator GetEnumerator();
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; }
        public Vector3 localScale { get; set; }
        public Matrix4x4 localToWorldMatrix { get; }
        public Vector3 position { get; set; }
        public extern void SetParent(Transform parent, bool worldPositionStays);
        public extern Vector3 TransformPoint(Vector3 position);
        public extern Vector3 InverseTransformPoint(Vector3 position);
    }

    public sealed class Mesh : Object
    {
        public Rendering.IndexFormat indexFormat { get; set; }
        public extern void SetVertices(Vector3[] inVertices);
        public extern void SetNormals(Vector3[] inNormals);
        public extern void SetUVs(int channel, Vector2[] uvs);
        public extern void SetTriangles(int[] triangles, int submesh);
        public extern void RecalculateTangents();
    }

    public struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
    }

    public static class Gizmos
    {
        public static Color color { get; set; }
        public static Matrix4x4 matrix { get; set; }
        public static extern void DrawLine(Vector3 from, Vector3 to);
    }

    public struct Vector2
    {
        public extern Vector2(float x, float y);
        public static extern implicit operator Vector3(Vector2 v);
    }

    public struct Color32
    {
        public extern Color32(byte r, byte g, byte b, byte a);
        public static extern implicit operator Color(Color32 c);
    }

    public sealed class Texture2D : Object
    {
        public int width { get; }
        public int height { get; }
    }

    public sealed class Sprite : Object
    {
        public static extern Sprite Create(Texture2D texture, Rect rect, Vector2 pivot,
            float pixelsPerUnit, uint extrude, SpriteMeshType meshType);
    }

    public sealed class BoxCollider2D : Component
    {
        public Vector2 offset { get; set; }
        public Vector2 size { get; set; }
    }

    public class ScriptableObject : Object
    {
        public static extern T CreateInstance<T>() where T : ScriptableObject;
    }

    public interface ISerializationCallbackReceiver
    {
        void OnBeforeSerialize();
        void OnAfterDeserialize();
    }

    public static class Application
    {
        public static bool isPlaying { get; }
        public static extern bool IsPlaying(Object obj);
    }

    public sealed class CreateAssetMenuAttribute : Attribute
    {
        public string menuName { get; set; }
        public string fileName { get; set; }
    }

    public enum SpriteMeshType { FullRect, Tight }
    public struct Rect { public extern Rect(float x, float y, float width, float height); }
    public struct Vector3Int { public extern Vector3Int(int x, int y, int z); }
    public sealed class Grid : Component { }
    public static class Resources { public static extern T Load<T>(string path) where T : Object; }
    public struct Quaternion { public static extern Quaternion Euler(float x, float y, float z); }
    public struct Color { public static Color cyan { get; } }
    public struct Matrix4x4 { }
    public static class Debug { public static extern void LogWarning(object message, Object context); }
    public class MonoBehaviour : Component { }
    public class Material : Object { }
    public sealed class MeshFilter : Component { public Mesh sharedMesh { get; set; } }
    public sealed class MeshCollider : Component { public Mesh sharedMesh { get; set; } }
    public sealed class MeshRenderer : Component { public Material sharedMaterial { get; set; } }

    public sealed class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    public sealed class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }
    public sealed class TextAreaAttribute : Attribute { public extern TextAreaAttribute(int min, int max); }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class ExecuteAlways : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class SerializeField : Attribute { }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public enum UnityEventCallState { Off, EditorAndRuntime, RuntimeOnly }

    public class UnityEvent
    {
        public extern void AddListener(UnityAction call);
        public extern void Invoke();
        public extern int GetPersistentEventCount();
        public extern UnityEventCallState GetPersistentListenerState(int index);
        public extern void SetPersistentListenerState(int index, UnityEventCallState state);
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt16, UInt32 }
    public abstract class RenderPipelineAsset : Object { public Material defaultMaterial { get; } }
    public static class GraphicsSettings { public static RenderPipelineAsset currentRenderPipeline { get; } }
}

namespace UnityEngine.Tilemaps
{
    public abstract class TileBase : ScriptableObject { }
    public sealed class TilemapRenderer : Component { public int sortingOrder { get; set; } }

    public class Tile : TileBase
    {
        public enum ColliderType { None, Sprite, Grid }
        public Sprite sprite { get; set; }
        public Color color { get; set; }
        public ColliderType colliderType { get; set; }
    }

    public sealed class Tilemap : Component
    {
        public Vector3 tileAnchor { get; set; }
        public extern void ClearAllTiles();
        public extern void SetTile(Vector3Int position, TileBase tile);
        public extern void SetTiles(Vector3Int[] positionArray, TileBase[] tileArray);
    }
}
