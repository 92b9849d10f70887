// Export and import.

import { signal } from "@preact/signals";
import { limits } from "../../../generated/texts.json";
import { type Reply, TRANSFER_FILE } from "../../protocol";
import { Button } from "../controls";
import { breakOff } from "../engine";
import { type Label, label } from "../options";
import { Progress } from "../pages/Page";
import { exchangeAndShow, inTurn } from "../requests";
import { Dialog } from "./Dialog";

/** Without a report, it is still going on. */
export const transfer = signal<{ title: Label; report?: string; isRefused?: boolean } | null>(null);

export async function exportGames(): Promise<void> {
  const href = (await run("EXPORT", "export_to"))?.download;
  if (!href) return;
  Object.assign(document.createElement("a"), { href, download: "mastermind-games.json" }).click();
}

export async function importGames(chosen: File): Promise<void> {
  // One byte past the limit is enough for the engine to refuse a file that would fill the memory.
  const start = await chosen
    .slice(0, limits.file + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (start) await run("IMPORT", "import_from", start);
  else transfer.value = { title: "IMPORT", report: label("NOT_READ"), isRefused: true };
}

async function run(
  title: Label,
  name: "export_to" | "import_from",
  file?: ArrayBuffer,
): Promise<Reply | undefined> {
  const mine = (transfer.value = { title });
  const reply = await inTurn(async () =>
    transfer.value === mine
      ? exchangeAndShow({ request: [name, TRANSFER_FILE], file }, true)
      : undefined,
  );
  // One that ended before it could be cancelled is reported all the same.
  const report = reply?.refusal || (reply?.result as string | undefined);
  if (report) transfer.value = { title, report, isRefused: Boolean(reply?.refusal) };
  return reply;
}

export function Transfer({ title, report, isRefused }: NonNullable<typeof transfer.value>) {
  const close = () => {
    if (!report) breakOff();
    transfer.value = null;
  };
  return (
    <Dialog title={label(title)} close={close}>
      <p class={isRefused ? "bad" : ""} role="status">
        {report}
      </p>
      {!report && <Progress name={label(title)} />}
      <div class="buttons">
        <Button press={close}>{label(report ? "CLOSE" : "CANCEL")}</Button>
      </div>
    </Dialog>
  );
}
