// Loaded when a file needs it. It hands the page a worker that includes the libraries for some formats.
import FormatWorker from "./worker.js?worker&inline";

document.currentScript?.dispatchEvent(new CustomEvent("worker", { detail: FormatWorker }));
