// Between an Action and the numbers of the C API.
import { badInput, native, numberIn } from "./native";
import type { Action } from "./types";

const VERBS = native.names(9);
const DIRECTIONS = native.names(10);
const UNDERFOOT = 256;
const FIRST_SQUARE = 256;
const COLUMNS = 80;

const aimsAtItem = (verb: string): boolean => verb === "put" || verb === "dip";

function numberOfItem(item: unknown): number {
  if (item === undefined) return 0;
  if (typeof item === "number" && item >= 0) return UNDERFOOT + item;
  if (typeof item === "string" && /^[a-zA-Z$]$/.test(item)) return item.charCodeAt(0);
  throw badInput('an item is one letter, "$" or a place in the pile');
}

function numberOfTarget({ verb, target }: Action): number {
  if (target === undefined || aimsAtItem(verb)) return numberOfItem(target);
  if (verb === "take") return target as number;
  if (typeof target !== "object") return numberIn(DIRECTIONS, "direction", target);
  if (!(target.x >= 1 && target.x < COLUMNS && target.y >= 0)) {
    throw badInput("that square is off the map");
  }
  return FIRST_SQUARE + target.y * COLUMNS + target.x;
}

export function toNumbers(action: Action): [number, number, number, number] {
  const { verb, object, count = 0 } = action;
  const thing = verb === "answer" ? ((object ?? 0) as number) : numberOfItem(object);
  return [numberIn(VERBS, "verb", verb), thing, numberOfTarget(action), count];
}

const itemNumbered = (number: number): string | number =>
  number >= UNDERFOOT ? number - UNDERFOOT : String.fromCharCode(number);

/** For legal actions, which have no count, square or place in a container. */
export function fromNumbers([number, object, target]: [number, number, number]): Action {
  const verb = VERBS[number];
  const action: Action = { verb };
  if (object !== 0) action.object = verb === "answer" ? object : itemNumbered(object);
  if (target !== 0) action.target = aimsAtItem(verb) ? itemNumbered(target) : DIRECTIONS[target];
  return action;
}
