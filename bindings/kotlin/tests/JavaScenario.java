import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import libchess.*;

/** The program of bindings/c/scenario.c. */
public class JavaScenario {
    public static void main(String[] arguments) throws IOException {
        Game game = new Game();
        game.setTimeControl("180+2");
        while (game.getPly() < 40 && game.getResult() == Outcome.NONE) {
            Side side = game.getPosition().getSideToMove();
            Clock clock = game.clock(side, Duration.ZERO);
            Search player = new Search().withRating(side == Side.WHITE ? 1500 : 600).withSeed(7)
                .withRemaining(clock.getRemaining()).withIncrement(clock.getIncrement());
            Move move = game.choose(player).getMove();
            game.playTimed(move, game.advise(side, player).getThinkTime());
            System.out.println(move + " " + clock.getRemaining().toMillis());
        }

        Pgn pgn = Pgn.fromGame(game);
        try (Review review = new Review(game, new Search().withMaxNodes(2000))) {
            List<Verdict> verdicts = review.run();
            for (int ply = 0; ply < verdicts.size(); ply++) {
                Verdict verdict = verdicts.get(ply);
                if (verdict.getReason() == Reason.NONE) continue;
                System.out.println("reason " + ply + " " + verdict.getLine().size() + ": " + verdict.getText());
            }
            review.annotate(pgn);
        }

        int removed = pgn.addMove(Chess.PGN_ROOT, Move.parse("h2h4"));
        int kept = pgn.addMove(Chess.PGN_ROOT, new Move(Square.A2, Square.A3));
        pgn.removeNode(removed);
        pgn.setCommentText(kept, "Anderssen's move \u2659");
        pgn.setArrows(kept, List.of(new Arrow(Square.B2, Square.B4, ArrowColor.BLUE)));
        pgn.makeMainLine(kept);

        Path file = Files.write(Path.of("scenario.pgn"), pgn.toBytes());
        System.out.print(Pgn.fromBytes(Files.readAllBytes(file)));
    }
}
