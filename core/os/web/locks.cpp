// Emscripten's flock always succeeds, so an editor would take its own recovery copy for lost work. The linker
// puts this in its place. Other tabs have files of their own.
#include <sys/stat.h>

#include <cerrno>
#include <map>

extern "C" {

int lock_file(int descriptor, int operation) asm("__wrap_flock");

int lock_file(int descriptor, int /*operation*/) {
    static std::map<ino_t, int> holders;
    struct stat file {};
    if (fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode)) return 0;
    int& holder = holders.try_emplace(file.st_ino, descriptor).first->second;
    if (struct stat held{}; holder != descriptor && fstat(holder, &held) == 0 && held.st_ino == file.st_ino) {
        errno = EWOULDBLOCK;
        return -1;
    }
    holder = descriptor;
    return 0;
}
}
