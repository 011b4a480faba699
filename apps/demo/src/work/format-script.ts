// A script that the page loads when a file needs it. It hands over a worker that has the libraries of some formats.
import FormatWorker from "./worker.js?worker&inline";

document.currentScript?.dispatchEvent(new CustomEvent("worker", { detail: FormatWorker }));
