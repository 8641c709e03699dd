// Between an Action and the numbers of the C API.
import { badInput, checkKeys, native, numberIn } from "./native";
import type { Action } from "./types";

const VERBS = native.names(9);
const DIRECTIONS = native.names(10);
const UNDERFOOT = 256;
const FIRST_SQUARE = 256;
const COLUMNS = 80;
const ROWS = 21;
const KEYS = ["verb", "object", "target", "count"];

const aimsAtItem = (verb: string): boolean => verb === "put" || verb === "dip";

const isWithin = (number: number, first: number, end: number): boolean =>
  Number.isInteger(number) && number >= first && number < end;

function numberOfItem(item: unknown): number {
  if (item === undefined) return 0;
  if (typeof item === "number" && item >= 0) return UNDERFOOT + item;
  if (typeof item === "string" && /^[a-zA-Z$]$/.test(item)) return item.charCodeAt(0);
  throw badInput('an item is one letter, "$" or a place in the pile');
}

function numberOfTarget({ verb, target }: Action): number {
  if (target === undefined || aimsAtItem(verb)) return numberOfItem(target);
  if (verb === "take") return target as number;
  if (typeof target !== "object" || target === null) {
    return numberIn(DIRECTIONS, "direction", target);
  }
  if (!isWithin(target.x, 1, COLUMNS) || !isWithin(target.y, 0, ROWS)) {
    throw badInput(`a square is { x: 1 to ${COLUMNS - 1}, y: 0 to ${ROWS - 1} }`);
  }
  return FIRST_SQUARE + target.y * COLUMNS + target.x;
}

export function toNumbers(action: Action): [number, number, number, number] {
  checkKeys(action, 'an action, such as { verb: "wait" }; play takes a line', KEYS);
  const { verb, object, count = 0 } = action;
  const thing = verb === "answer" ? ((object ?? 0) as number) : numberOfItem(object);
  return [numberIn(VERBS, "verb", verb), thing, numberOfTarget(action), count];
}

const itemNumbered = (number: number): string | number =>
  number >= UNDERFOOT ? number - UNDERFOOT : String.fromCharCode(number);

function targetNumbered(verb: string, number: number): Action["target"] {
  if (aimsAtItem(verb)) return itemNumbered(number);
  if (number < FIRST_SQUARE) return DIRECTIONS[number];
  return { x: (number - FIRST_SQUARE) % COLUMNS, y: Math.floor((number - FIRST_SQUARE) / COLUMNS) };
}

/** For legal actions, which have no count or place in a container. */
export function fromNumbers([number, object, target]: [number, number, number]): Action {
  const verb = VERBS[number];
  const action: Action = { verb };
  if (object !== 0) action.object = verb === "answer" ? object : itemNumbered(object);
  if (target !== 0) action.target = targetNumbered(verb, target);
  return action;
}
