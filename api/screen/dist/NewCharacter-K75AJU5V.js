import{a}from"./chunk-BMV5AIKE.js";import"./chunk-DJWDUY73.js";import"./chunk-ZHK6ZL35.js";export{a as NewCharacter};
