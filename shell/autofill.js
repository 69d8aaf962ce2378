// Autofill sends plain events under the names of key events. A handler would read a field that they lack.
for (const [type, field] of Object.entries({
  keydown: "key",
  keyup: "key",
  beforeinput: "inputType",
  compositionend: "data",
  paste: "clipboardData",
  drop: "dataTransfer",
  pointerdown: "clientX",
  pointermove: "clientX",
  pointerleave: "clientX",
})) {
  addEventListener(type, (event) => field in event || event.stopImmediatePropagation(), true);
}
