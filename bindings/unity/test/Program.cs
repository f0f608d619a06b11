using System;
using System.Reflection;

var opponent = new ChessOpponent { rating = 3000, millisecondsPerFrame = 0 };
void Send(string message) =>
    typeof(ChessOpponent).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(opponent, null);

var (answer, frames) = ("", 0);
opponent.moved.AddListener(move => answer = move);
Send("OnEnable");
opponent.Play("e5");
if (UnityEngine.Debug.LastMessage == null || opponent.Game.Ply != 0) throw new Exception("an illegal move was not refused");
opponent.Play("e4");
while (opponent.RunFrame()) frames++;
if (frames < 2 || opponent.Game.Ply != 2 || answer == "") throw new Exception($"\"{answer}\" after {frames} frames");
Send("OnDisable");
Console.WriteLine($"ok: the sample answers {answer} after {frames} frames");
