@echo off
rem Runs ShapeStream on the Java in JAVA_HOME, or else on the PATH. JAVA_OPTS adds options.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr --add-exports=java.base/jdk.internal.module=ALL-UNNAMED ^
  -Dsun.misc.unsafe.memory.access=allow --enable-native-access=ALL-UNNAMED ^
  --add-exports=java.desktop/com.sun.imageio.plugins.jpeg=ALL-UNNAMED %JAVA_OPTS% ^
  -cp "%~dp0..\lib\*;%~dp0..\lib\service\*" io.shapestream.cli.ShapeStream %*
exit /b %ERRORLEVEL%
