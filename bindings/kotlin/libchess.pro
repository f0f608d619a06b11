# R8 and ProGuard read this from the jar. The native library finds these by their names.
-keep class libchess.Call { native <methods>; boolean wantsStop(); void report(byte[]); }
-keep class libchess.Owner { native <methods>; }
