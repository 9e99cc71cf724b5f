// Hands a picked file or a paste to Python, and shows how the reading goes. wizard/pickers.py writes the controls.

const STARTING = "Starting Python in your browser. This takes a few seconds.";
const FAILED = "That could not be read, because Python stopped or part of the page did not load. Reload and try again.";

/**
 * `onGiven` gets an input for `read`, and `onCancel` the source whose reading is to stop.
 * A file dropped beside every picker goes to the `fallback` picker, if there is one.
 */
export function watchPickers(root, { onGiven, onCancel, fallback }) {
  const pickerOf = (target) => target.closest?.("[data-picker]");

  function chosen(field) {
    if (field.type !== "file" || !field.files.length) return;
    const files = [...field.files];
    // Choosing the same file again then counts as a change.
    field.value = "";
    onGiven(field.dataset.input === "transcript" ? transcript(pickerOf(field), files) : instructions(pickerOf(field), files));
  }
  root.addEventListener("change", ({ target }) => chosen(target));
  // A file may have been chosen before this script arrived.
  root.querySelectorAll("input[type=file]").forEach(chosen);

  root.addEventListener("click", ({ target }) => {
    const picker = pickerOf(target);
    if (target.closest("[data-read]")) {
      onGiven({ picker, source: "context", label: "the paste", args: [picker.querySelector("textarea").value] });
    } else if (target.closest("[data-cancel]")) {
      onCancel(picker.dataset.picker);
      tell(picker, { status: "Cancelled." });
    }
  });

  function dropTarget({ target, dataTransfer }) {
    if (!dataTransfer.types.includes("Files")) return undefined;
    return pickerOf(target)?.querySelector("input[type=file]") ? pickerOf(target) : fallback;
  }
  const highlight = (picker) => {
    for (const each of root.querySelectorAll("[data-picker]")) each.classList.toggle("dropping", each === picker);
  };
  addEventListener("dragover", (event) => {
    if (dropTarget(event)) event.preventDefault();
    highlight(dropTarget(event));
  });
  addEventListener("dragleave", () => highlight());
  addEventListener("drop", async (event) => {
    const picker = dropTarget(event);
    const files = [...event.dataTransfer.files];
    highlight();
    if (!picker || !files.length) return;
    event.preventDefault();
    const entry = event.dataTransfer.items[0].webkitGetAsEntry();
    if (picker.dataset.picker === "transcript") onGiven(transcript(picker, files, entry?.isDirectory));
    else if (!entry?.isDirectory) onGiven(instructions(picker, files));
    else tell(picker, { refusal: "To give a folder, press “Choose the project folder”." });
  });
}

/** A session's file may come with its subagents' files. Python says which is which. */
export function transcript(picker, files, firstIsFolder) {
  const names = files.map(({ name }, index) => (firstIsFolder && !index ? `${name}/` : name));
  const size = Math.max(...files.map((file) => file.size));
  return { picker, source: "transcript", label: files[0].name, args: [JSON.stringify(names)], files, size };
}

function instructions(picker, all) {
  const host = picker.closest("[data-engine]");
  const [folder] = all[0].webkitRelativePath.split("/");
  const pathOf = (file) => (folder ? file.webkitRelativePath.replace(/^[^/]*\//, "") : file.name);
  // Python never looks in these folders, and their paths may run to hundreds of thousands.
  const unsearched = new Set(host.dataset.unsearched.split(" "));
  const files = all.filter((file) => !pathOf(file).split("/").some((part) => unsearched.has(part)));
  return { picker, source: "files", label: "your files", args: [JSON.stringify(files.map(pathOf)), folder], files };
}

/** The `needs` of a call that uses these archives, such as "readers". */
export function archives(host, ...names) {
  return Object.fromEntries(names.map((name) => [`/${name}.zip`, new URL(host.dataset[name], location.href).href]));
}

/** Resolves to whether Python accepted the input. If not, its picker says why. */
export async function read({ picker, source, label, args, files, size }, engine) {
  const host = picker.closest("[data-engine]");
  const bar = picker.querySelector("progress");
  const onProgress = (reached) => (size > reached ? (bar.value = reached / size) : bar.removeAttribute("value"));
  bar.removeAttribute("value");
  if (host.dataset.engine === "loading") tell(picker, { status: STARTING, working: true });
  try {
    await engine.ready;
    tell(picker, { status: `Reading ${label}…`, working: true });
    const { error } = await (source === "files"
      ? readWanted(engine, args, archives(host, "readers", "packages"), files)
      : engine.call(`read_${source}`, args, archives(host, "readers", ...(files ? ["packages"] : [])), { files, onProgress }).then(JSON.parse));
    tell(picker, { refusal: error });
    return !error;
  } catch {
    tell(picker, { refusal: FAILED });
    return false;
  }
}

/** Python is given the paths, and then only the files that it asks for. Each import may lead it to ask again. */
async function readWanted(engine, args, needs, all) {
  const files = {};
  for (;;) {
    const handed = JSON.stringify(Object.keys(files).map(Number));
    const reply = JSON.parse(await engine.call("read_files", [...args, handed], needs, { files }));
    if (!reply.wanted) return reply;
    for (const index of reply.wanted) files[index] = all[index];
  }
}

/** Put a picker back at rest, after Python was stopped in the middle of its input. */
export function interrupted({ picker }) {
  tell(picker, {});
}

/** `refusal` is HTML. */
export function tell(picker, { status = "", refusal = "", working = false }) {
  const progress = picker.querySelector(".working");
  if (!working && progress.contains(document.activeElement)) picker.querySelector("[data-input]").focus();
  progress.hidden = !working;
  picker.querySelector("[role=status]").textContent = status;
  picker.querySelector("[role=alert]").innerHTML = refusal;
  if (working || refusal) picker.querySelector(".zone").scrollIntoView({ block: "nearest" });
}
