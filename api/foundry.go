package api

func (s *Server) foundryManifest(c *call) error { return c.builtFile("foundry/module.json") }

func (s *Server) foundryModule(c *call) error { return c.builtFile("foundry/module.zip") }
