import{a}from"./chunk-UBCB7DWZ.js";import"./chunk-R34XISD5.js";import"./chunk-5SARWLKW.js";export{a as NewCharacter};
