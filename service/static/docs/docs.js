/** @type {any} */ (window).SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#spec",
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null, // or it would send the spec to an outside validator
});
