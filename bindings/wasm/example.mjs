// Counts moves and chooses one: node example.mjs chess.wasm
import { load } from "./load.mjs";

const { view, reserve, read, call, out, handle } = await load(process.argv[2]);
call("chess_position_start", out);
const start = handle();
call("chess_perft", start, 5, out);
console.log(String(view().getBigUint64(out, true)));

// Each struct is used only up to the last field that is needed: max_nodes, and nodes.
const [limits, choice, text] = [reserve(16), reserve(32), reserve(32)];
call("chess_limits_init", limits, 16);
view().setUint32(choice, 32, true);
view().setBigUint64(limits + 8, 20000n, true);
call("chess_game_new", start, out);
call("chess_choose", handle(), 0, limits, 0, 0, choice);
// A struct that C passes by value, such as a move, is passed by its address.
call("chess_move_to_uci", choice + 4, text, 32, 0);
console.log(`${read(text)} ${view().getInt32(choice + 8, true)} ${view().getBigUint64(choice + 24, true)}`);
