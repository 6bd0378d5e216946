/* Two small things that .ci/wine needs on the Windows side. */
#include <string.h>
#include <windows.h>

#ifdef PRNG
/* Wine 8 lacks bcryptprimitives.dll, from which Rust's standard library takes this. */
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return SystemFunction036(bytes, length);
}
#else
/* Does to the program's window what xdotool cannot, or answers a question by its exit status. */
int main(int count, char **words) {
    HWND window = FindWindowA("minifb_window", NULL);
    DWORD process;
    if (count != 2 || !window) return 2;
    GetWindowThreadProcessId(window, &process);

    if (!strcmp(words[1], "has-clipboard")) return !IsClipboardFormatAvailable(CF_UNICODETEXT);
    if (!strcmp(words[1], "has-console")) {
        FreeConsole();
        return !AttachConsole(process);
    }
    if (!strcmp(words[1], "log-off")) {
        HANDLE handle = OpenProcess(PROCESS_TERMINATE, FALSE, process);
        SendMessageA(window, WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF);
        SendMessageA(window, WM_ENDSESSION, TRUE, ENDSESSION_LOGOFF);
        /* Windows gives a program no time after it has answered. */
        TerminateProcess(handle, 1);
        return 0;
    }
    return 2;
}
#endif
