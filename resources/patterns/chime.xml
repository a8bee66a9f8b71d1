<!-- A slow ring. -->
<bulletml>
  <action label="top">
    <wait>20 + $rand * 20</wait>
    <repeat>
      <times>1 + $rank * 2</times>
      <action>
        <fire><direction type="aim">0</direction><speed>1.1 + $rank * 0.4</speed><bullet label="diamond"/></fire>
        <repeat>
          <times>7 + $rank * 8</times>
          <action>
            <fire>
              <direction type="sequence">360 / (8 + $rank * 8)</direction>
              <speed>1.1 + $rank * 0.4</speed>
              <bullet label="diamond"/>
            </fire>
          </action>
        </repeat>
        <wait>50</wait>
      </action>
    </repeat>
  </action>
</bulletml>
