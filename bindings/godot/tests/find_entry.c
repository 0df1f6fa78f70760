/* find_entry DLL SYMBOL: succeeds if Windows can load the library and find the symbol. */
#include <stdio.h>
#include <windows.h>

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    HMODULE library = LoadLibraryA(argv[1]);
    if (!library || !GetProcAddress(library, argv[2])) {
        fprintf(stderr, "%s: Windows error %lu\n", argv[1], GetLastError());
        return 1;
    }
    printf("%s has %s\n", argv[1], argv[2]);
    return 0;
}
