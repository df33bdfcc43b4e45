package listener

// Room returns how many connections fit under this process's limit on open files. The rest is
// left for the store, the chain's node and other replicas.
func Room() int {
	files := int(min(fileLimit(), 1<<30))
	return files - max(files/4, min(files/2, 1024))
}
