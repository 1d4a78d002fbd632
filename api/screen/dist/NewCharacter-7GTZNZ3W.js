import{a}from"./chunk-624WQ2UR.js";import"./chunk-YTAHFLPZ.js";import"./chunk-U6R5TMNC.js";export{a as NewCharacter};
