SwaggerUIBundle({dom_id:"#reference",url:"/openapi.yaml",tryItOutEnabled:!0,defaultModelsExpandDepth:0,validatorUrl:null,plugins:[{components:{ServersContainer:()=>null}}]});
