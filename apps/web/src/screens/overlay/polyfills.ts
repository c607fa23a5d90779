// OBS may embed Chromium 103, and these came in 110. The rules and the table use them.
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.with.js';
