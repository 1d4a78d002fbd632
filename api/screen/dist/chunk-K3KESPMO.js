import{H as a,J as r,Q as e}from"./chunk-R34XISD5.js";var s=l=>e.value||(a.value?.characters.includes(l)??!1),t=()=>e.value||(r.value?.players_enter_dice??!1);export{s as a,t as b};
