// Only IL2CPP compiles the core into the game. Without this, the first call would fail on the phone.
#if UNITY_ANDROID && ENABLE_MONO && !UNITY_EDITOR
#error migung needs IL2CPP on Android. Choose it under Project Settings > Player > Scripting Backend.
#endif
