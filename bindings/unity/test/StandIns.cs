// As much of Unity as the sample uses.
using System;
using System.Collections;

namespace UnityEngine
{
    public class MonoBehaviour
    {
        private IEnumerator coroutine;

        public void StartCoroutine(IEnumerator started)
        {
            coroutine = started;
            RunFrame();
        }

        public void StopAllCoroutines() => coroutine = null;
        public bool RunFrame() => coroutine != null && coroutine.MoveNext();
    }

    public static class Debug
    {
        public static object LastMessage;

        public static void Log(object message) => LastMessage = message;
    }

    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string text) { }
    }

    public class RangeAttribute : Attribute
    {
        public RangeAttribute(float least, float most) { }
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent<T>
    {
        private Action<T> listeners;

        public void AddListener(Action<T> listener) => listeners += listener;
        public void Invoke(T value) => listeners?.Invoke(value);
    }
}
