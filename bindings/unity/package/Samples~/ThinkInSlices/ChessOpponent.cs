using System;
using System.Collections;
using LibChess;
using UnityEngine;
using UnityEngine.Events;

/// <summary>Answers each of the player's moves. It thinks a little in each frame, so the game never stutters.</summary>
public class ChessOpponent : MonoBehaviour
{
    [Tooltip("On Lichess's scale."), Range(Library.MinRating, Library.MaxRating)]
    public int rating = 1200;

    [Tooltip("How much of a frame it may take.")]
    public float millisecondsPerFrame = 3;

    [Tooltip("Gets each of its moves, such as \"Nf3\".")]
    public UnityEvent<string> moved = new UnityEvent<string>();

    private Engine engine;

    public Game Game { get; private set; }
    public bool IsThinking { get; private set; }

    private void OnEnable()
    {
        (Game, engine, IsThinking) = (new Game(), new Engine(hashKb: 4096), false);
    }

    private void OnDisable()
    {
        StopAllCoroutines();
        engine.Dispose();
        Game.Dispose();
    }

    /// <summary>Plays the player's move, in any notation. An input field can call it.</summary>
    public void Play(string move)
    {
        if (IsThinking) return;
        try
        {
            Game.Play(move);
        }
        catch (ChessException refusal)
        {
            Debug.Log(refusal.Message);
            return;
        }
        if (Game.Result == Outcome.None) StartCoroutine(Answer());
    }

    private IEnumerator Answer()
    {
        IsThinking = true;
        var search = new Search { Rating = rating };
        var best = default(Move);
        foreach (var line in engine.Think(Game, search, TimeSpan.FromMilliseconds(millisecondsPerFrame)))
        {
            best = line.Move;
            yield return null;
        }
        using var position = Game.Position();
        Game.Play(best);
        IsThinking = false;
        moved.Invoke(position.FormatMove(best));
    }
}
