// Requests wait in one queue. The screen's job runs when that is empty, and gives way to the next.

import type { Commands, Options, Requests } from "../../generated/shapes";
import type { Reply, Request } from "../protocol";
import { breakOff, exchange } from "./engine";
import { options } from "./options";
import { isBusy, isLoaded, say, screen, show } from "./state";

type ReplyTo<Name extends keyof Requests> = Promise<Reply<ReturnType<Requests[Name]>>>;

const steps: (() => Promise<unknown>)[] = [];
let activity: "resting" | "asking" | "working" = "resting";
let unanswered = 0;
let unsavedOptions = 0;

/** Runs `step` once those before it have ended. It may call `exchangeAndShow`. */
export function enqueue<Result>(step: () => Result | Promise<Result>): Promise<Result> {
  return new Promise((resolve) => {
    steps.push(async () => resolve(await step()));
    if (activity === "working") breakOff();
    if (activity === "resting") void takeSteps();
  });
}

async function takeSteps(): Promise<void> {
  while (steps.length || isBusy.value) {
    const step = steps.shift();
    activity = step ? "asking" : "working";
    await (step ? step() : exchangeAndShow({ request: ["work"] }, true));
  }
  activity = "resting";
}

export async function exchangeAndShow(...message: Parameters<typeof exchange>): Promise<Reply> {
  const reply = await exchange(...message);
  if (!unsavedOptions) options.value = reply.options;
  show(reply);
  return reply;
}

/** The caller shows a refusal. */
export function ask<Name extends keyof Requests>(...request: Request<Name>): ReplyTo<Name> {
  return holdingKeys(() => exchangeAndShow({ request }, false)) as ReplyTo<Name>;
}

/** For what may take long and can be done without: the next request breaks it off. */
export function askInBackground<Name extends keyof Requests>(...request: Request<Name>) {
  return enqueue(() => {
    activity = "working";
    return exchangeAndShow({ request }, true);
  }) as ReplyTo<Name>;
}

/** Gives the navigator a command for the turn that is shown. The caller shows a refusal. */
export function attempt<Name extends keyof Commands>(name: Name, ...given: Commands[Name]) {
  return ask("do", name, given, screen.value.turn || null);
}

/** The same, with a refusal shown beside the board. */
export async function send<Name extends keyof Commands>(name: Name, ...given: Commands[Name]) {
  return showRefusal(await attempt(name, ...given));
}

/** Returns whether there was none. */
export function showRefusal({ refusal }: Reply): boolean {
  if (refusal) say(refusal, "refusal");
  return !refusal;
}

/** A key that is pressed just after Reset, say, is meant for the screen that is yet to come. */
export function afterCommands(action: () => unknown): void {
  // It is not awaited, as a request of its own would wait behind it for ever.
  if (unanswered && isLoaded.value) void holdingKeys(() => void action());
  else action();
}

function holdingKeys<Result>(step: () => Result | Promise<Result>): Promise<Result> {
  unanswered++;
  return enqueue(step).finally(() => unanswered--);
}

export async function setOption<Name extends keyof Options>(name: Name, value: Options[Name]) {
  options.value = { ...options.value, [name]: value };
  unsavedOptions++;
  await attempt("set_option", name, value);
  unsavedOptions--;
}
