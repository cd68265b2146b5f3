/* Runs a command line without an administrator's rights, which Wine gives to every user. */

#include <windows.h>

int wmain(int argc, wchar_t **argv) {
    BYTE administrators[SECURITY_MAX_SID_SIZE];
    DWORD size = sizeof administrators, status;
    SID_AND_ATTRIBUTES disabled = {administrators, 0};
    HANDLE own, restricted;
    STARTUPINFOW start = {sizeof start};
    PROCESS_INFORMATION child;

    if (argc != 2 ||
        !CreateWellKnownSid(WinBuiltinAdministratorsSid, NULL, administrators, &size) ||
        !OpenProcessToken(GetCurrentProcess(), TOKEN_ALL_ACCESS, &own) ||
        !CreateRestrictedToken(own, DISABLE_MAX_PRIVILEGE, 1, &disabled, 0, NULL, 0, NULL,
                               &restricted) ||
        !CreateProcessAsUserW(restricted, NULL, argv[1], NULL, NULL, TRUE, 0, NULL, NULL, &start,
                              &child)) {
        return 99;
    }
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
