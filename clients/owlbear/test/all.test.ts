// The files share one server and one browser.

import "./popover";
import "./news";
import "./lights";
