// The page's dialog for opening and saving, and files that are dropped on the page.
import { downloadWhenSaved } from "./downloads.js";
import { element, isEmbedded, reasonFor, screen, send, wake, warn } from "./page.js";
import { exists } from "./store.js";
import { droppedFiles, takeIn } from "./uploads.js";

const dialog = element("chooser", HTMLDialogElement);
const name = element("name", HTMLInputElement);
const problem = element("chooser-problem", HTMLElement);
const candidates = element("candidates", HTMLElement);
/** What is opened for its own sake, and not because another file names it. */
const mainFile = /\.(tmx|tmj|ldtk|tscn|aseprite|ase|graze\.json|graze-lesson|graze-results|jsonl)$/i;
const sideFile = /\.(png|jpe?g|webp|svg|tsx|tsj|tx|tres|import|uid|graze-setup|graze-roles|md|txt|wav|ogg|mp3)$/i;

/** What Graze has asked for, while it waits. @type {{endings: string[], folder: string, isSaving: boolean, isDownload: boolean} | undefined} */
let asked;
/** A path, "kept" for Graze's own dialog, or "" for none. @type {string | undefined} */
let choice;

export const isChoosing = () => dialog.open;

/** @param {string} answer */
function choose(answer) {
  if (asked) choice = answer;
  else if (answer) send("file", { text: answer });
  dialog.close();
  screen.focus();
  wake();
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string[]} parts The ids of the controls to show.
 */
function show(title, text, parts) {
  element("chooser-title", HTMLElement).textContent = title;
  element("chooser-text", HTMLElement).textContent = text;
  problem.textContent = "";
  candidates.replaceChildren();
  for (const id of ["name", "save", "pick-files", "pick-folder", "pick-kept"]) element(id, HTMLElement).hidden = !parts.includes(id);
  if (!dialog.open) dialog.showModal();
}

/** @param {string[]} paths */
function chooseAmong(paths) {
  const endings = asked?.endings;
  const fitting = paths.filter((path) =>
    (endings ? endings.some((ending) => path.toLowerCase().endsWith(ending)) : !sideFile.test(path))).sort();
  const main = fitting.filter((path) => mainFile.test(path));
  // Marking takes any one of a class's results, and reads the rest from its folder.
  const isClass = main.length > 0 && main.every((path) => path.endsWith(".graze-results"));
  const only = [paths, fitting, main].find((list) => list.length === 1) ?? (isClass ? main : undefined);
  if (only) return choose(only[0]);
  if (fitting.length === 0) throw new Error("None of those files is of a kind that Graze opens here.");
  show("Which file should be opened?", "The others stay beside it, for when it needs them.", []);
  for (const path of new Set([...main, ...fitting].slice(0, 500))) {
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = path.split("/").slice(3).join("/");
    button.onclick = () => choose(path);
    candidates.append(button);
  }
  candidates.querySelector("button")?.focus();
}

/** @param {Promise<import("./uploads.js").Upload[]> | import("./uploads.js").Upload[]} uploads */
async function receive(uploads) {
  problem.textContent = "Reading…";
  try {
    chooseAmong(await takeIn(await uploads));
  } catch (error) {
    if (dialog.open) problem.textContent = reasonFor(error);
    else warn(`Nothing was opened. ${reasonFor(error)}`);
  }
}

export function listenForFiles() {
  for (const id of ["files", "folder"]) {
    const input = element(id, HTMLInputElement);
    element(`pick-${id}`, HTMLElement).onclick = () => input.click();
    input.onchange = () => {
      receive([...input.files ?? []].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
      input.value = "";
    };
  }
  element("pick-kept", HTMLElement).onclick = () => choose("kept");
  element("cancel", HTMLElement).onclick = () => choose("");
  dialog.addEventListener("cancel", (event) => event.target === dialog && choose(""));
  dialog.onsubmit = (event) => {
    event.preventDefault();
    const typed = name.value.trim().replace(/[/\\]/g, "_").replace(/^\.+/, "");
    if (!typed || !asked) return void (problem.textContent = "Type a name for the file.");
    if (asked.isDownload) downloadWhenSaved(`${asked.folder}/${typed}`);
    choose(`${asked.folder}/${typed}`);
  };

  const takesDrop = (/** @type {DragEvent} */ event) =>
    !isEmbedded && !asked?.isSaving && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", takesDrop(event) === true);
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (event.dataTransfer && takesDrop(event)) receive(droppedFiles(event.dataTransfer));
  });
}

export const chooserRequests = {
  /**
   * @param {string} title
   * @param {string} endings
   */
  chooseFile(title, endings) {
    asked = { endings: endings.split(" "), folder: "", isSaving: false, isDownload: false };
    const text = endings === ".graze-results" ? "Choose the whole class's results: the files, their folder or a zip."
      : endings.includes(".tmx") ? "A level needs its tilesets and art too, so choose its whole folder or a zip of it." : "";
    show(title, `${text} You can also drop files here. They stay on this computer.`,
         ["pick-files", "pick-folder", "pick-kept"]);
    element("pick-files", HTMLElement).focus();
  },
  /**
   * @param {string} title
   * @param {string} _endings
   * @param {string} folder
   * @param {string} suggested
   * @param {string} download
   */
  chooseName(title, _endings, folder, suggested, download) {
    const isDownload = download !== "";
    // A scene names its picture from where it is saved.
    const isBesideItsSource = isDownload && folder.startsWith("/files/") && exists(folder);
    asked = { endings: [], folder: isBesideItsSource ? folder : "/files", isSaving: true, isDownload };
    show(title, isDownload ? "It goes to your downloads, and this browser keeps a copy."
      : "This browser keeps them under this name as you go. At the end you download the file to hand in.", ["name", "save"]);
    element("save", HTMLElement).textContent = isDownload ? "Download" : "Keep";
    name.value = suggested;
    name.focus();
    name.setSelectionRange(0, suggested.split(".")[0].length);
  },
  choice: () => choice,
  closeChooser() {
    asked = choice = undefined;
    dialog.close();
  },
};
