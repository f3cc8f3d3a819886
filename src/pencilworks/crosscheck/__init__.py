"""Second engines that share no code with the kernel or the models."""
