import { progress } from "../engine";

/** After the download, and for work that does not tell, it only shows that something goes on. */
export function Progress({ name }: { name: string }) {
  const share = progress.value;
  return (
    <progress
      aria-label={name}
      {...(share > 0 && share < 1 ? { value: share } : {})}
      key={share > 0 && share < 1}
    />
  );
}
