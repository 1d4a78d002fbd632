import{a}from"./chunk-KXIGIFHU.js";import"./chunk-LAHFUKFD.js";import"./chunk-2VSSZTF7.js";import"./chunk-SBUWBJUL.js";import"./chunk-ZHK6ZL35.js";export{a as NewCharacter};
