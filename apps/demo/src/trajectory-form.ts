import type { StateRoles } from "principal-curves/io";
import { fillMenu, find } from "./dom.js";

const form = find("#trajectory");
const labels = find<HTMLSelectElement>("#labels");
const [from, to] = ["#from", "#to"].map((id) => find<HTMLInputElement>(id));

/** Empties the form, and shows it for a table with these columns or else hides it. */
export function resetTrajectoryForm(names?: readonly string[]): void {
  fillMenu(labels, [["", "none"], ...(names ?? []).map((name) => [name, name] as const)], "");
  from.value = to.value = "";
  form.hidden = !names;
}

/** What the form says. */
export function readTrajectoryForm(): StateRoles {
  const ends = to.value
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  return {
    labels: labels.value || undefined,
    from: from.value.trim() || undefined,
    to: ends.length ? ends : undefined,
  };
}

/** Offers the labels as first and last states. */
export function suggestStates(known: readonly (string | null)[] = []): void {
  const names = [...new Set(Array.from(known))]
    .filter((label) => label !== null)
    .map(String)
    .sort();
  find("#states").replaceChildren(...names.map((name) => new Option(name)));
}

export function onTrajectoryChange(changed: () => void): void {
  form.onchange = changed;
}
