// Reasons, step by step. Choosing a step lights up its rows and pegs.

import { Button, IconButton } from "../controls";
import { label } from "../options";
import { send } from "../requests";
import { screen } from "../state";

export function Reasons() {
  const { reasons } = screen.value;
  if (!reasons) return null;
  const { title, steps, closing, chosen } = reasons;
  return (
    <section class="reasons card" aria-label={title}>
      <h2>{title}</h2>
      <IconButton icon="close" name={label("CLOSE")} press={() => send("hide_reasons")} />
      <div role="group" aria-label={title} key={title}>
        {steps.map((step, index) => (
          <Button aria-pressed={index === chosen} press={() => send("choose_step", index)}>
            <span class="muted">{index + 1}</span> <span>{step}</span>
          </Button>
        ))}
        {closing && <p>{closing}</p>}
      </div>
    </section>
  );
}
