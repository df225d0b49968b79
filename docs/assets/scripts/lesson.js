// The script of an ordinary page: every snippet can be edited and run.
import "./theme.js";
import { all } from "./dom.js";
import { addControls } from "./snippet/controls.js";
import { addEditor } from "./snippet/editor.js";

for (const block of all(".language-python:not(.local)")) addControls(block, addEditor(block));
