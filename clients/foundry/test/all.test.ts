// The files run in one process, so that they share a server.

import "./link";
import "./message";
import "./chat";
import "./clock";
import "./light";
import "./send";
import "./bundle";
