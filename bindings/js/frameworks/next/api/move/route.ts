import { Game, load } from "libchess/rules/load";

export async function POST(request: Request) {
  await load();
  const game = new Game();
  game.play(await request.text());
  return Response.json(game.moves());
}
